import audit from "./audit.json" with { type: "json" };
import accounts from "./errors/accounts.json" with { type: "json" };
import authoring from "./errors/authoring.json" with { type: "json" };
import classes from "./errors/classes.json" with { type: "json" };
import comments from "./errors/comments.json" with { type: "json" };
import learning from "./errors/learning.json" with { type: "json" };
import lti from "./errors/lti.json" with { type: "json" };
import site from "./errors/site.json" with { type: "json" };
import explain from "./explain.json" with { type: "json" };
import imports from "./imports.json" with { type: "json" };
import judge from "./judge.json" with { type: "json" };
import launch from "./launch.json" with { type: "json" };
import lms from "./lms.json" with { type: "json" };
import mail from "./mail.json" with { type: "json" };
import moodle from "./moodle.json" with { type: "json" };
import rules from "./rules.json" with { type: "json" };
import sheets from "./sheets.json" with { type: "json" };
import snippet from "./snippet.json" with { type: "json" };
import terminal from "./terminal.json" with { type: "json" };
import tracing from "./tracing.json" with { type: "json" };
import unit from "./unit.json" with { type: "json" };

const errors = { ...accounts, ...authoring, ...classes, ...comments, ...learning, ...lti, ...site };

export const en = {
  audit,
  errors,
  explain,
  imports,
  judge,
  launch,
  lms,
  mail,
  moodle,
  rules,
  sheets,
  snippet,
  terminal,
  tracing,
  unit,
};
