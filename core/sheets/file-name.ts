const MAX_BYTES = 100;
/** What some system forbids in a name, or doesn't show. Persian needs its joiners. */
const UNSAFE = /[/\\:*?"<>|\p{Cc}\p{Cs}\p{Cn}\p{Zl}\p{Zp}]|(?![\u200c\u200d])\p{Cf}/gu;
/** Windows takes these for devices, whatever follows a dot. */
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;

/** Gives names for one folder's entries, in any script, that every system takes and tells apart. */
export function fileNamer(): (text: string) => string {
  const taken = new Set<string>();
  return (text) => {
    const safe = safeName(text);
    let name = safe;
    for (let copy = 2; taken.has(folded(name)); copy++) name = `${safe} (${copy})`;
    taken.add(folded(name));
    return name;
  };
}

function safeName(text: string): string {
  const whole = text.normalize("NFC").replace(UNSAFE, "_").replace(/\s+/g, " ");
  const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(MAX_BYTES));
  // A dot would hide it, and a dash would make it an option.
  const name = whole.slice(0, read).replace(/^[ .-]+|[ .]+$/g, "");
  return name === "" || DEVICE.test(name) ? `_${name}` : name;
}

function folded(name: string): string {
  return name
    .replace(/\p{Cf}/gu, "")
    .toUpperCase()
    .toLowerCase();
}
