/** The name on a .rule file's first line, if that is as it should be. */
export const ruleFileName = (file: string): string | undefined =>
  /^\s*@RULE[ \t]+([^\s:]+)(?!\S)/.exec(file)?.[1]
