import { serve } from "../portable/serving";

void serve(new URL(".", import.meta.url));
