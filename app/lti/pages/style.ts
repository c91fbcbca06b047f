/** The site's colours. These pages are served ahead of Next.js, and load nothing. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --canvas: light-dark(#f6f5f1, #101514);
  --surface: light-dark(#ffffff, #181f1e);
  --line: light-dark(#e2e0d8, #2e3937);
  --edge: light-dark(#8f948c, #6b7a76);
  --muted: light-dark(#586460, #9eaca7);
  --accent: light-dark(#0d6b62, #5fcdbd);
}
* { box-sizing: border-box; margin: 0; min-width: 0; }
[hidden] { display: none !important; }
body {
  padding: 1rem; font: 0.95rem/1.6 system-ui, sans-serif; overflow-wrap: anywhere;
  background: var(--canvas); color: light-dark(#1c2624, #e6ebe8);
}
main, form, section, .stack { display: grid; gap: 0.9rem; }
main { max-width: 36rem; margin: clamp(0rem, 12vh - 3rem, 6rem) auto 0; }
section { padding: 1.25rem; border: 1px solid var(--line); border-radius: 0.75rem; background: var(--surface); }
header { color: var(--accent); font-weight: 600; }
h1 { font-size: 1.3rem; line-height: 1.3; }
h2, h3 { font-size: 1rem; }
a { color: var(--accent); }
small, .muted { color: var(--muted); }
[role="alert"] {
  padding: 0.6rem 0.8rem; border-radius: 0.5rem;
  background: light-dark(#fbe9e6, #3a201e); color: light-dark(#b0302a, #f79b92);
}
label { display: grid; gap: 0.25rem; align-content: start; }
fieldset { padding: 0; border: 0; }
legend { padding: 0 0 0.25rem; }
input, button, .button { font: inherit; color: inherit; accent-color: var(--accent); }
input:not([type="checkbox"], [type="radio"]), button, .button {
  min-height: 2.5rem; padding: 0.4rem 0.8rem; border: 1px solid var(--edge); border-radius: 0.5rem;
  background: var(--surface);
}
input:not([type="checkbox"], [type="radio"]) { width: 100%; }
button, .button { justify-self: start; cursor: pointer; font-weight: 500; text-decoration: none; }
.primary { border-color: transparent; background: var(--accent); color: light-dark(#ffffff, #08211d); }
.pair { display: grid; gap: 0.9rem; grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr)); }
.list { max-height: 12rem; overflow-y: auto; border: 1px solid var(--line); border-radius: 0.5rem; }
input + .list { margin-top: 0.5rem; }
.list label { display: flex; gap: 0.6rem; align-items: center; padding: 0.35rem 0.8rem; cursor: pointer; }
.list input { flex: none; }
`;
