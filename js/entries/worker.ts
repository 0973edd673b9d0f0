import { serve } from "../transports/worker/server";

void serve(new URL(".", import.meta.url));
