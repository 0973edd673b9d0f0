import { mountLessons } from "../lesson/mount";
import { widget } from "../widget/widget";

export default widget(mountLessons);
