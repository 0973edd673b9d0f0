import { linkWidget } from "../widget/link";

export default linkWidget;
