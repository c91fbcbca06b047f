/** The listeners stay, because Ctrl-C can arrive twice: from the terminal and from npm. */
export function toldToStop(): Promise<unknown> {
  return new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
}
