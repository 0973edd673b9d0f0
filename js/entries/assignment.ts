import { mountAssignment } from "../assignment/assignment";
import { widget } from "../widget/widget";

export default widget(mountAssignment);
