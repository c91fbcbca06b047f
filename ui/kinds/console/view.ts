import type { KindView } from "../kind.ts";
import { STDIO_VIEW } from "../stdio/view.ts";

export const CONSOLE_VIEW: KindView = { ...STDIO_VIEW };
