/** What may run a package's program, the best first. Contests time their Python solutions on PyPy. */
export function languagesToTry(language: string): string[] {
  return language === "python" ? ["pypy", language] : [language];
}
