import { mountClassroom } from "../classroom/page";
import { widget } from "../widget/widget";

export default widget(mountClassroom);
