import { mountAssignment } from "../assignment/assignment";
import { connect } from "../transports/connect";
import { widget } from "../widget/widget";

export default widget((root, model, signal) => mountAssignment(root, connect(model), signal));
