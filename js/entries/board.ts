import { slidesWidget } from "../widget/slides";

export default slidesWidget();
