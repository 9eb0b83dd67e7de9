import { keyOf } from './names'

/** Less common names, and those of the presets. Only `everyFamily` reads their rules. */
const MORE_NAMES: Record<string, string> = {
  AntiLife: 'B0123478/S01234678',
  Assimilation: 'B345/S4567',
  Bacteria: 'B34/S456',
  Coagulations: 'B378/S235678',
  Critters: 'M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0',
  DotLife: 'B3/S023',
  Flakes: 'B3/S012345678',
  Flock: 'B3/S12',
  Fredkin: 'B1357/S02468',
  GlideLife: 'B34ek5ak/S2-c34z',
  'H-trees': 'B1/S012345678',
  'Hexagonal glider': 'B2o/S2m34H',
  'Hexagonal Life': 'B2/S34H',
  HoneyLife: 'B38/S238',
  Iceballs: 'B25678/S5678',
  LeapLife: 'B2n3/S23-q',
  'Live Free or Die': 'B2/S0',
  LowDeath: 'B368/S238',
  LowLife: 'B3/S13',
  'Maze with Mice': 'B37/S12345',
  'Mazectric with Mice': 'B37/S1234',
  'Persian Rug': 'B234/S',
  'Pseudo Life': 'B357/S238',
  Snowflake: 'B1/S0123456H',
  Snowflakes: 'B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e',
  Stains: 'B3678/S235678',
  Starburst: 'B026/S1',
  'Starburst (B0)': 'B026/S1',
  'Triangular Life': 'B45/S34L',
  Vote: 'B5678/S45678',
  'Walled Cities': 'B45678/S2345',
  "Wolfram's rule 30": 'W30',
  'Woven crystal': 'B1e/S012345678|B1c/S012345678',

  Banners: '2367/3457/5',
  Bloomerang: '234/34678/24',
  Caterpillars: '124567/378/4',
  Cooties: '23/2/8',
  Faders: '2/2/25',
  Fireworks: '2/13/21',
  Frogs: '12/34/3',
  Lava: '12345/45678/8',
  Lines: '012345/458/3',
  Sticks: '3456/2/6',
  Transers: '345/26/5',
  Xtasy: '1456/2356/16',

  Bosco: 'R5,C0,M1,S34..58,B34..45,NM',
  "Bosco's Rule": 'R5,C0,M1,S34..58,B34..45,NM',
  "Bosco's bugs": 'R5,C0,S33-57,B34-45',
  Bugs: 'R5,C0,M1,S34..58,B34..45,NM',
  Bugsmovie: 'R10,C0,M1,S123..212,B123..170,NM',
  Globe: 'R8,C0,M0,S163..223,B74..252,NM',
  Majority: 'R4,C0,M1,S41..81,B41..81,NM',
  Majorly: 'R7,C0,M1,S113..225,B113..225,NM',
  ModernArt: 'R10,C255,M1,S2..3,B3..3,NM',
  Waffle: 'R7,C0,M1,S100..200,B75..170,NM',
}

let byKey: Map<string, string> | undefined

/** The rule with one of the less common names. */
export function rarerRuleNamed(name: string): string | undefined {
  byKey ??= new Map(Object.entries(MORE_NAMES).map(([known, rule]) => [keyOf(known), rule]))
  return byKey.get(keyOf(name))
}
