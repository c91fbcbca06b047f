const GRADES = "https://purl.imsglobal.org/spec/lti-ags/scope";

export const ROSTER_SCOPE =
  "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly";
export const SCORE_SCOPE = `${GRADES}/score`;
/** Either lets a tool list its columns. */
export const LINE_ITEM_SCOPES = [`${GRADES}/lineitem.readonly`, `${GRADES}/lineitem`];
