import type { KindView } from "../kind.ts";
import { STDIO_VIEW } from "../stdio/view.ts";

export const UNIT_VIEW: KindView = { ...STDIO_VIEW, ownTests: () => "none" };
