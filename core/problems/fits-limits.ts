/** Of several text files together. */
export interface FileLimits {
  count: number;
  kb: number;
}

export function fitsLimits(texts: string[], { count, kb }: FileLimits): boolean {
  return texts.length <= count && new TextEncoder().encode(texts.join("")).length <= kb * 1024;
}
