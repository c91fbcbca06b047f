import type { PackageFiles } from "../package-files.ts";
import { languageOfFiles } from "../icpc/programs.ts";

/** A source or a binary, under the names that other judges give to what rules on an output. */
const CHECKER =
  /(^|[/_.-])(check(er)?|chk|spj|interact(or|ion)?|grader|scorer|manager|compare|output_?validator|special_?judge)s?([_.-]?\d+)?(\/|[_.-][^/]*$|$)/i;
const SOLUTION = /(^|\/)(sol(ution)?s?|submissions)\//i;
const PROSE = /\.(md|txt|pdf|tex|html?|docx?|png|jpe?g|svg)$/i;
const SETTINGS =
  /\.(xml|ya?ml|json|toml|ini|cfg|conf|config|properties)$|(^|\/)(\.?time_?limit|limits?|config|subtasks?)(\.txt)?$/i;

/** Names all that lay beside the tests. Without its checker a problem would reject right answers. */
export function accountForLeftOver(files: PackageFiles): void {
  const unread = files.unread();
  const isHarmless = (file: string): boolean => PROSE.test(file) || SOLUTION.test(file);
  const checker = unread.find((file) => CHECKER.test(file) && !isHarmless(file));
  if (checker) throw files.mistake(checker, "checkerUnread");
  // Each sort has its own warning, so that a README can't stand for a checker of another name.
  for (const file of unread) {
    const sort = file.replace(/\d+/g, "");
    if (SETTINGS.test(file)) files.warnOf(file, "settingsUnread", sort);
    else if (isHarmless(file)) files.warnOf(file, "filesUnused");
    else files.warnOf(file, languageOfFiles([file]) ? "programUnused" : "filesUnused", sort);
  }
}
