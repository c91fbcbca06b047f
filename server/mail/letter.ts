import { directionOf, type Locale } from "#core/locales.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import { escapeHtml } from "../content/escape-html.ts";

/** What a mail says, in no language yet. */
export interface Letter {
  subject: Message;
  lead: Message;
  /** Each path follows the site's address and the language. */
  links: { label: Message; path: string }[];
  footnote?: Message;
}

export interface RenderedMail {
  subject: string;
  text: string;
  html: string;
}

const BODY_STYLE = "font-family:system-ui,sans-serif;font-size:16px;line-height:1.7;max-width:36em";

export function renderLetter(letter: Letter, locale: Locale, origin: string): RenderedMail {
  // A name may hold line breaks, with which it could pass for a paragraph or a header of ours.
  const say = (message: Message): string =>
    formatMessage(message, locale).replace(/[\s\p{Cc}]+/gu, " ");
  const links = letter.links.map(({ label, path }) => ({
    label: say(label),
    url: `${origin}/${locale}${path}`,
  }));
  const lead = say(letter.lead);
  const footnotes = letter.footnote ? [say(letter.footnote)] : [];
  // Webmail drops the attributes of <html>, so the inner element has them too.
  const language = `lang="${locale}" dir="${directionOf(locale)}"`;
  return {
    subject: say(letter.subject),
    text: `${[lead, ...links.map(({ label, url }) => `${label}\n${url}`), ...footnotes].join("\n\n")}\n`,
    html: [
      `<!doctype html><html ${language}><body><div ${language} style="${BODY_STYLE}">`,
      `<p>${escapeHtml(lead)}</p>`,
      ...links.map(
        ({ label, url }) => `<p><a href="${escapeHtml(url)}"><b>${escapeHtml(label)}</b></a></p>`,
      ),
      ...footnotes.map((note) => `<p style="font-size:14px;opacity:.75">${escapeHtml(note)}</p>`),
      "</div></body></html>",
    ].join("\n"),
  };
}
