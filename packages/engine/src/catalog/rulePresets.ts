import type { RulePreset } from './types'

/**
 * A rule from each family, with a small pattern that shows it off. It is plain data, and a bundler
 * leaves it out of any chunk that doesn't name it.
 */
export const rulePresets: readonly RulePreset[] = [
  {
    id: 'wireworld',
    name: 'WireWorld',
    rule: 'WireWorld',
    description:
      'Two clocks, of periods 12 and 18, feed an exclusive-or gate. An electron gets through unless one from the other clock arrives with it.',
    rle: '#N WireWorld\nx = 39, y = 9, rule = WireWorld\n.BA3C$C5.9C$.5C9.C$14.4C$14.C2.22C$14.4C$.BA6C6.C$C8.6C$.8C!',
    speed: 10,
  },
  {
    id: 'langtons-ant',
    name: "Langton's ant",
    rule: 'Langtons-Ant',
    description:
      'One ant on a blank plane. After some 10,000 steps of scribbling, it builds a highway and leaves by it.',
    rle: "#N Langton's ant\nx = 1, y = 1, rule = Langtons-Ant\nB!",
    speed: 600,
    view: { x: -55, y: -40, width: 110, height: 90 },
  },
  {
    id: 'immigration',
    name: 'Immigration',
    rule: 'Immigration',
    description:
      'Life in two colours: a newborn cell takes the colour of most of its three parents. A red R-pentomino and a blue one fight for a torus.',
    rle: '#N Immigration\nx = 33, y = 9, rule = Immigration:T96,64\n.2A$2A$.A4$31.B$31.2B$30.2B!',
    speed: 30,
  },
  {
    id: 'quadlife',
    name: 'QuadLife',
    rule: 'QuadLife',
    description:
      'Life in four colours. A newborn cell takes the colour of most of its parents, or the fourth colour if all three differ. Four R-pentominoes meet on a torus.',
    rle: '#N QuadLife\nx = 33, y = 33, rule = QuadLife:T80,80\n.2A28.B$2A28.3B$.A30.B28$D30.C$3D28.2C$.D28.2C!',
    speed: 30,
  },
  {
    id: 'bosco',
    name: "Bosco's bugs",
    rule: 'R5,C0,S33-57,B34-45',
    description:
      'In Larger than Life, a cell here sees 120 neighbours, and spaceships are soft, round bugs. Three race round a torus, at 2/3, 4/5 and 5/6 of a cell a generation.',
    rle: "#N Bosco's bugs\nx = 11, y = 56, rule = R5,C0,S33-57,B34-45:T120,68\n3b3o$2b6o$b8o$4ob5o$o5b5o$o5b5o$o5b5o$4ob5o$b8o$2b6o$3b3o12$3b3o$2b7o$b9o$4o2b5o$o6b4o$o7b3o$o6b4o$4o2b5o$b9o$2b7o$3b3o12$4bo$3b4o$2b7o$b10o$2o4b5o$o6b4o$o6b4o$2o4b5o$b10o$2b7o$3b4o$4bo!",
    speed: 20,
  },
  {
    id: 'life-history',
    name: 'LifeHistory',
    rule: 'LifeHistory',
    description:
      'Life that keeps a record of every cell that has lived. An R-pentomino fills a box whose walls kill the gliders that reach them.',
    rle: '#N LifeHistory\nx = 96, y = 64, rule = LifeHistory\n96F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F50.2E42.F$F49.2E43.F$F50.E43.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$F94.F$96F!',
    speed: 30,
  },
  {
    id: 'starburst',
    name: 'Starburst (B0)',
    rule: 'B026/S1',
    description:
      'Under B0, all empty space comes alive at once, so cells are shown where they differ from that flashing background. This star throws out four arms.',
    rle: '#N Starburst (B0)\nx = 9, y = 9, rule = B026/S1\n2bo3bo$2b5o$3o3b3o$bo2bo2bo$bobobobo$bo2bo2bo$3o3b3o$2b5o$2bo3bo!',
    speed: 10,
    view: { x: -41, y: -41, width: 91, height: 91 },
  },
  {
    id: 'rule-30',
    name: "Wolfram's rule 30",
    rule: 'W30',
    description:
      'A rule for one row of cells, with each generation drawn below the last. From one cell come stripes on the left, and disorder on the right.',
    rle: "#N Wolfram's rule 30\nx = 1, y = 1, rule = W30\no!",
    speed: 20,
    view: { x: -100, y: -2, width: 201, height: 102 },
  },
  {
    id: 'hexagonal-life',
    name: 'Hexagonal Life',
    rule: 'B2/S34H',
    description:
      'On hexagons, each cell has six neighbours. These oscillators have periods 2, 3, 4 and 12.',
    rle: '#N Hexagonal Life\nx = 27, y = 17, rule = B2/S34H\n9bo13bobo$8bo2bo7bo4b2o$bo19bo$o8bo2bo$11bo10bo8$10bobo10bo$11b2o9bo2bo$10b2ob2o$12b2o12bo$12bobo11bo!',
    speed: 4,
  },
  {
    id: 'snowflake',
    name: 'Snowflake',
    rule: 'B1/S0123456H',
    description:
      'A hexagon freezes beside exactly one that is frozen, and never melts. One cell grows into a crystal with six arms.',
    rle: '#N Snowflake\nx = 1, y = 1, rule = B1/S0123456H\no!',
    speed: 6,
    view: { x: -30, y: -30, width: 61, height: 61 },
  },
  {
    id: 'hexagonal-glider',
    name: 'Hexagonal glider',
    rule: 'B2o/S2m34H',
    description:
      'On hexagons, a letter picks one arrangement of neighbours: o is two side by side, and m two with one between. A glider laps a torus, past oscillators of periods 5, 8 and 12.',
    rle: '#N Hexagonal glider\nx = 34, y = 18, rule = B2o/S2m34H:T48,28\no$o$bo2bo$2bo$3bo7$28bo$4bo21bobo$2b2o10b2o12b3o$b3o11bo11b2ob2o$b2o11b2o15bo$o14bo15b3o$31bo!',
    speed: 8,
  },
  {
    id: 'triangular-life',
    name: 'Triangular Life',
    rule: 'B45/S34L',
    description:
      'A triangle has twelve neighbours, by its sides and its corners. A glider of period 7 laps a torus, past a still life and two oscillators.',
    rle: '#N Triangular Life\nx = 37, y = 12, rule = B45/S34L:T52,20\n18b2o$16b2o2bob3o$16b5ob2o$19bo6$17b2o14bo2bo$3o15b2o13b4o$bo!',
    speed: 8,
  },
  {
    id: 'woven-crystal',
    name: 'Woven crystal',
    rule: 'B1e/S012345678|B1c/S012345678',
    description:
      'Two rules take turns. In one generation a cell is born beside a lone neighbour at its side, and in the next beside one at its corner.',
    rle: '#N Woven crystal\nx = 1, y = 1, rule = B1e/S012345678|B1c/S012345678\no!',
    speed: 6,
    view: { x: -40, y: -40, width: 81, height: 81 },
  },
  {
    id: 'critters',
    name: 'Critters',
    rule: 'M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0',
    description:
      'A Margolus rule replaces blocks of 2×2 cells, and the blocks shift at each generation. No cell is ever gained or lost, and this clump gives off gliders.',
    rle: '#N Critters\nx = 14, y = 14, rule = M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0:T80,56\no6b2obo$6b2ob2o$8bo$3bo2bo3b2obo$2bobo3bobobo$bo4b6o$bo3bo3bo2b2o$4ob2ob2obobo$b2obo2b2o2$obo2b3o4b2o$3b3o2bo$3b3o2b5o$2o3b2obobobo!',
    speed: 30,
  },
  {
    id: 'brians-brain',
    name: "Brian's Brain",
    rule: '/2/3',
    description:
      'A Generations rule: each cell fires, rests for a generation, and is ready again. A few sparks fill a torus with traffic.',
    rle: "#N Brian's Brain\nx = 6, y = 6, rule = /2/3:T120,80\n2A3.A$.A$2A.A.A$.3A$5.A$.2A!",
    speed: 20,
  },
]
