/** Stands in for chalk and ansi-styles: a failure is plain text. */
const plain = (text: string): string => text;

export default {
  bgYellow: plain,
  bold: plain,
  dim: plain,
  green: plain,
  inverse: plain,
  red: plain,
  yellow: plain,
};
