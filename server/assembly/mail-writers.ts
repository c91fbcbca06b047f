import type { MailKind } from "#prisma/generated/client.ts";
import { writeInvitation, writeReset, writeVerification } from "../accounts/mailed-links.ts";
import { writeAnswerNotice } from "../comments/answer-notices.ts";
import type { Writer } from "../mail/deliver.ts";
import { writeGradeNotice } from "../rounds/grade-notices.ts";

export const MAIL_WRITERS: Record<MailKind, Writer> = {
  reset: writeReset,
  verification: writeVerification,
  invitation: writeInvitation,
  answer: writeAnswerNotice,
  grade: writeGradeNotice,
};
