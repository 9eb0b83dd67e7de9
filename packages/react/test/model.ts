/** What a board should do, with no thought for speed. It shares no code with the board or the engine. */

const RULES = {
  'B3/S23': [[3], [2, 3]],
  'B36/S23': [
    [3, 6],
    [2, 3],
  ],
}
const CELL_SIZE = 10
const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y])).filter(([x, y]) => x || y)

const inOrder = (cells) =>
  [...new Map(cells.map((cell) => [String(cell), cell])).values()].sort(
    (a, b) => a[1] - b[1] || a[0] - b[0],
  )
const moved = (cells, dx, dy) => cells.map(([x, y]) => [x + dx, y + dy])
const without = (cells, others) => {
  const gone = new Set(others.map(String))
  return cells.filter((cell) => !gone.has(String(cell)))
}
const inside = (rect) => (cell) =>
  cell[0] >= rect.x &&
  cell[1] >= rect.y &&
  cell[0] < rect.x + rect.width &&
  cell[1] < rect.y + rect.height
const onGrid = (grid) =>
  grid ? inside({ x: 0, y: 0, width: grid.columns, height: grid.rows }) : () => true
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b)

const wrapped = (cells, grid) =>
  grid?.topology === 'torus'
    ? cells.map(([x, y]) => [(x + grid.columns) % grid.columns, (y + grid.rows) % grid.rows])
    : cells.filter(onGrid(grid))

function evolve(cells, { rule, grid }) {
  const [birth, survival] = RULES[rule]
  const alive = new Set(cells.map(String))
  const counts = new Map()
  for (const [x, y] of cells) {
    for (const near of wrapped(moved(AROUND, x, y), grid).map(String))
      counts.set(near, (counts.get(near) ?? 0) + 1)
  }
  const next = [...counts].filter(([at, count]) =>
    (alive.has(at) ? survival : birth).includes(count),
  )
  return inOrder(next.map(([at]) => at.split(',').map(Number)))
}

/** `cells` has its top-left corner at 0, 0. */
function centred(cells, grid) {
  if (!grid) return cells
  const [width, height] = [0, 1].map((axis) => 1 + Math.max(...cells.map((cell) => cell[axis])))
  return moved(cells, (grid.columns - width) >> 1, (grid.rows - height) >> 1)
}

export class Refusal extends Error {}

export class Model {
  /** `run` holds the cells of every generation from `start` to the present. */
  now
  past = []
  future = []

  constructor(
    public options,
    public size,
  ) {
    this.now = this.fromOptions()
  }

  get cells() {
    return this.now.run.at(-1)
  }

  get generation() {
    return this.now.start + this.now.run.length - 1
  }

  goTo(generation) {
    const { start } = this.now
    if (generation < start) throw new Refusal()
    if (generation === this.generation) return
    const run = this.now.run.slice(0, generation - start + 1)
    while (start + run.length <= generation) run.push(evolve(run.at(-1), this.now))
    this.change({ run })
  }

  step(generations) {
    this.goTo(this.generation + generations)
  }

  stepBack() {
    this.goTo(Math.max(this.now.start, this.generation - 1))
  }

  reset() {
    this.goTo(this.now.start)
  }

  undo(from = this.past, to = this.future) {
    if (from.length === 0) return
    to.push(this.now)
    this.now = from.pop()
  }

  redo() {
    this.undo(this.future, this.past)
  }

  clearHistory() {
    this.past = []
    this.future = []
  }

  setCells(cells) {
    if (!cells.every(onGrid(this.now.grid))) throw new Refusal()
    let next = this.cells
    for (const [x, y, state] of cells) next = state ? [...next, [x, y]] : without(next, [[x, y]])
    this.edit(next)
  }

  stamp(shape, x, y) {
    if (without([[x, y]], this.cells).length === 0) return this.setCells([[x, y, 0]])
    const landed = wrapped(moved(shape, x, y), this.now.grid)
    this.edit([...without(this.cells, landed), ...without(landed, this.cells)])
  }

  move(region, dx, dy) {
    const { grid } = this.now
    const slid = (start, length, by, side = Infinity) =>
      grid ? Math.max(0, Math.min(start + by, side - Math.min(length, side - start))) - start : by
    if (!onGrid(grid)([region.x, region.y])) return
    const lifted = this.cells.filter(inside(region))
    const across = slid(region.x, region.width, dx, grid?.columns)
    const down = slid(region.y, region.height, dy, grid?.rows)
    this.edit([...without(this.cells, lifted), ...moved(lifted, across, down)])
  }

  invert({ x, y, width, height }) {
    const all = Array.from({ length: width * height }, (_, at) => [
      x + (at % width),
      y + Math.floor(at / width),
    ]).filter(onGrid(this.now.grid))
    this.edit([...without(this.cells, all), ...without(all, this.cells)])
  }

  crop(region) {
    this.edit(this.cells.filter(inside(region)))
  }

  advance(region, generations) {
    const lifted = this.cells.filter(inside(region))
    let cells = lifted
    for (let done = 0; done < generations; done++) cells = evolve(cells, this.now)
    this.edit([...without(this.cells, lifted), ...cells])
  }

  clear(region) {
    if (region) this.edit(without(this.cells, this.cells.filter(inside(region))))
    else this.startRun([], { start: 0, grid: this.grownGrid() })
  }

  load(cells, own = this.now.chosen ?? 'B3/S23') {
    const rule = this.options.rule ? this.now.rule : own
    const grid = this.grownGrid()
    this.startRun(centred(cells, grid), { start: 0, rule, grid })
  }

  open(cells) {
    this.startRun(cells, { start: 0, rule: 'B3/S23', grid: null, fills: false })
  }

  setRule(rule) {
    this.reshape({ rule, chosen: rule })
  }

  setSize(columns, rows) {
    this.reshape({ grid: { ...this.now.grid, columns, rows }, fills: false })
  }

  setEdges(topology) {
    const { grid } = this.now
    this.reshape(
      topology === 'infinite' ? { grid: null, fills: false } : { grid: { ...grid, topology } },
    )
  }

  fill() {
    this.reshape({ grid: { ...this.now.grid, ...this.room() }, fills: true })
  }

  /** A board that fills its element grows with it, unless cells hold it. That is no undo step, and the run goes on. */
  resize(size) {
    this.size = size
    const { grid, run, uncut } = this.now
    const grown = this.grownGrid()
    if (same(grown, grid) || (run[0].length > 0 && this.options.keepGrid !== false)) return
    const regains = run.length === 1 && uncut
    const cells = regains ? { run: [uncut.filter(onGrid(grown))] } : { uncut: null }
    this.now = { ...this.now, grid: grown, ...cells }
  }

  setOptions(changes) {
    const before = this.options
    const { pattern, rule } = (this.options = { ...before, ...changes })
    if (!same(pattern, before.pattern)) this.change(this.fromOptions())
    else if (rule !== before.rule && rule !== this.now.rule) this.setRule(rule)
  }

  private grownGrid() {
    const [{ grid, fills }, { columns, rows }] = [this.now, this.room()]
    if (!fills) return grid
    return { ...grid, columns: Math.max(columns, grid.columns), rows: Math.max(rows, grid.rows) }
  }

  private room() {
    const { width, height } = this.size
    return { columns: Math.floor(width / CELL_SIZE), rows: Math.floor(height / CELL_SIZE) }
  }

  private fromOptions() {
    const { pattern, rule = 'B3/S23', topology, columns, rows } = this.options
    const grid = columns
      ? { topology: 'torus', columns, rows }
      : topology
        ? { topology, ...this.room() }
        : null
    const run = [inOrder(centred(pattern, grid))]
    return {
      rule,
      grid,
      fills: Boolean(topology),
      start: 0,
      run,
      uncut: null,
      chosen: this.options.rule,
    }
  }

  private change(changes) {
    this.past.push(this.now)
    this.future = []
    this.now = { ...this.now, ...changes }
  }

  private startRun(cells, changes = {}) {
    this.change({ start: this.generation, run: [inOrder(cells)], uncut: null, ...changes })
  }

  private edit(cells) {
    if (!same(inOrder(cells), this.cells)) this.startRun(cells)
  }

  /** Cells that a smaller grid cut off come back, as long as the run has not moved on. */
  private reshape(changes) {
    const { rule, grid } = { ...this.now, ...changes }
    if (rule === this.now.rule && same(grid, this.now.grid)) {
      this.now = { ...this.now, ...changes }
      return
    }
    const uncut = (this.now.run.length === 1 && this.now.uncut) || this.cells
    this.startRun(uncut.filter(onGrid(grid)), { ...changes, uncut })
  }
}
