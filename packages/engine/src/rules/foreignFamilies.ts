import type { Refuse } from './ruleBase'

/** Families that other programs run, by how their rules are spelt. */
const FOREIGN: [RegExp, string][] = [
  [/^b?\d*\/?s?\d*(\/[cg]?\d+)?ht$/i, 'a tripod rule'],
  [/^2pca4,|^pca_\d+$/i, 'a partitioned cellular automaton'],
  [/^b[\da-z-]*\/s[\da-z-]*\/d\d*$|^b[\d-]*\/?s[\d-]*deficient/i, 'a deficient rule'],
  [/^b\d*\/?s\d*\/?f\d*\/?k\d*\/?l\d*$/i, 'a BSFKL rule'],
  [/^b?\d*\/s?\d*\/\d+(-\d+)+$/i, 'an extended Generations rule'],
  [/^x\w{1,9}?r\d+b/i, "one of Catagolue's extended range rules"],
  [/^3d\d*[,/]/i, 'a three-dimensional rule'],
  [/^nw\d+,nn\d+,/i, 'a Weighted Life rule'],
]

/** The known family of a rule that is not run here, if it has one. */
export const foreignFamily = (spelling: string): string | undefined =>
  FOREIGN.find(([form]) => form.test(spelling.slice(0, 100)))?.[1]

/** Refuses a rule of a known family that is not run here, so that it is not called a typo. */
export function refuseForeign(spelling: string, refuse: Refuse): undefined {
  const family = foreignFamily(spelling)
  if (family) refuse(`is ${family}, which is not supported`, 'unsupported-rule')
}
