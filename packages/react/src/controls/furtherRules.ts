/** A rule from each further family, in its canonical spelling. `rulePresets` has a pattern for each. */
export const FURTHER_RULES: readonly { name: string; rule: string; marks?: true }[] = [
  { name: 'WireWorld', rule: 'WireWorld' },
  { name: "Langton's ant", rule: 'Langtons-Ant' },
  { name: 'Immigration', rule: 'Immigration' },
  { name: 'QuadLife', rule: 'QuadLife' },
  { name: "Bosco's bugs", rule: 'R5,C0,S33-57,B34-45' },
  { name: 'LifeHistory', rule: 'LifeHistory', marks: true },
  { name: 'Starburst (B0)', rule: 'B026/S1' },
  { name: "Wolfram's rule 30", rule: 'W30' },
  { name: 'Hexagonal Life', rule: 'B2/S34H' },
  { name: 'Snowflake', rule: 'B1/S0123456H' },
  { name: 'Hexagonal glider', rule: 'B2o/S2m34H' },
  { name: 'Triangular Life', rule: 'B45/S34L' },
  { name: 'Woven crystal', rule: 'B1e/S012345678|B1c/S012345678' },
  { name: 'Critters', rule: 'M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0' },
]
