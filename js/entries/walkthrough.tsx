import { render } from "preact";
import { Stepper } from "../ui/stepper";
import { slidesWidget } from "../widget/slides";

export default slidesWidget((props, place) => render(<Stepper {...props} />, place));
