import type { Words } from './words'

/** One of LifeViewer's themes. */
export interface ScriptTheme {
  name: string
  /** The cells from one bold line of the grid to the next, or 0 for none. */
  gridMajor: number
  /** By the names that COLOR takes. UNDECAYED is for ALIVE, under a rule whose cells decay. */
  colors: Record<string, string | undefined>
}

const COLUMNS =
  'BACKGROUND ALIVE ALIVERAMP DEAD DEADRAMP GRID GRIDMAJOR UNDECAYED DYINGRAMP DYING'.split(' ')

/** The colours that LifeViewer shows, in the order of the themes' numbers. */
const TABLE = `
Mono        10 000000 ffffff ffffff 000000 000000 505050 707070 ffffff 404040
Blues       10 000000 00ffff ffffff 0000ff 00002f 505050 707070 00ffff 0000ff
Fire        10 000000 ff9000 ffff00 a00000 200000 505050 707070 ff9000 f00000
Poison      10 000000 00ffff ffffff 008000 001800 505050 707070 00ffff 00c000
Yellow      10 002080 ffff00 ffffff 800080 002f00 505050 707070 ffff00 c04040
Gray        10 000000 b0b0b0 f0f0f0 686868 101010 505050 707070 f0f0f0 a0a0a0
Inverse     10 ffffff 000000 000000 ffffff ffffff e5e5e5 d1d1d1 000000 c0c0c0
Day         10 ffffff 0000ff 000000 00ffff f0f0f0 e5e5e5 d1d1d1 0000ff 00ffff
Occupied    10 000000 f0f0f0 f0f0f0 f0f0f0 f0f0f0 505050 707070 f0f0f0 f0f0f0
Red         10 000000 f0f0f0 f0f0f0 a00000 a00000 505050 707070 ffffff a0a0a0 a0a0a0
LifeHistory 10 000000 00f000 10ff10 0000a0 000060 505050 707070 10ff10 0080a0
Generations 10 000000 ffff00 ffffff ff0000 400000 505050 707070 ffff00 ff0000
Golly       10 303030 ffffff ffffff 303030 303030 505050 707070 ff0000 ffff00
MCell        5 000000 ffff00 ffff00 000000 000000 400000 630301 ffff00 00ff00
Catagolue    0 c0ffee 000000 000000 a0ddcc a0ddcc a0ddcc a0ddcc 000000 60c08b 028102
Caterer      0 36393e ffffff ffffff 36393e 36393e 000000 000000 ffaa00 ff5500
Life32       5 ffffff 000080 000080 ffffff ffffff c0c0c0 808080 000080 000040
Margolus     2 000000 ffff00 ffffff 000080 00002f 404080 2020ff ffff00 404080
PCA         10 000000 b0b0b0 f0f0f0 404040 181818 505050 707070 f0f0f0 a0a0a0
Book         0 ffffff 000000 000000 c0dcff ffdcc0 c0c0c0 d1d1d1 000000 808080 303030`

export const THEMES = /* @__PURE__ */ TABLE.trim()
  .split('\n')
  .map((row): ScriptTheme => {
    const [name, gridMajor, ...colors] = row.split(/ +/)
    const entries = colors.map((color, column) => [COLUMNS[column], `#${color}`])
    return { name, gridMajor: Number(gridMajor), colors: Object.fromEntries(entries) }
  })

export const themeNamed = (name: string): ScriptTheme | undefined =>
  THEMES.find((theme) => theme.name.toLowerCase() === name.toLowerCase())

/** A theme's number or name. CUSTOM is no theme, but the script's own colours. */
export function readTheme(words: Words): ScriptTheme | undefined {
  if (words.take('CUSTOM')) return undefined
  return (words.atNumber ? THEMES[words.integer()] : themeNamed(words.next())) ?? words.refuse()
}

export const gridMajorOf = ({ gridMajor }: { gridMajor?: number }, theme = THEMES[0]): number =>
  gridMajor ?? theme.gridMajor
