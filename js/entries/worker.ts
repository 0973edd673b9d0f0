import { serve } from "../transports/worker/server";

// A worker made from a blob has no address of its own, so its name is that of its folder.
void serve(new URL(self.name));
