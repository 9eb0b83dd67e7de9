// Two tabs do random things. A model that knows nothing of versions notes each drawing that is owed
// to the user, and at the end every one of those must open from the list.
import fc from 'fast-check'
import type { Pattern } from 'lifeboard'
import { expect, test } from 'vitest'
import { drawingOf, emptyStorage, openEverything, openTab, type Tab } from '../../test/keptTab'
import { readEarlierIds } from './storage'

const BY_HAND = ['cells', 'rule', 'grid']
const RULE_FILE = '@RULE Creep\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n'

const cellsOf = (pattern: Pattern) => [...pattern.cells()].map(String)
const takesFrom = (before: Pattern, after: Pattern) =>
  before.rule !== after.rule || cellsOf(before).some((cell) => !cellsOf(after).includes(cell))

/** A tab, and what it owes. A drawing is a start that a hand made or changed, or that was in the list. */
class User {
  tab!: Tab
  private start!: Pattern
  private readonly drawings = new WeakSet<Pattern>()
  private opening = true

  constructor(
    private readonly owed: Set<string>,
    private readonly everyone: User[],
  ) {}

  async visit() {
    await this.tab?.close()
    const [memory, shown] = [this.tab?.memory, this.start]
    this.opening = true
    this.tab = await openTab({ memory, onEdit: (cause) => this.edited(cause) })
    this.opened()
    return shown
  }

  async reopen(board: number, version: number) {
    // A step that is about to be dropped is in the list for too short a time to be clicked.
    for (const user of this.everyone) await user?.tab.saved()
    const heads = this.tab.keeper.shelf.heads.filter(({ draft }) => !draft)
    if (heads.length === 0) return
    const head = heads[board % heads.length]
    const ids = [undefined, ...(await readEarlierIds(head))]
    this.owe()
    this.opening = true
    await this.tab.reopen(head.id, ids[version % ids.length])
    this.opened()
  }

  async name(name: string) {
    await this.tab.saved()
    if (!this.tab.keeper.openId) return
    await this.tab.name(name)
    this.drawings.add(this.start)
    this.owe()
  }

  owe() {
    if (this.drawings.has(this.start) && this.start.population > 0)
      this.owed.add(drawingOf(this.start))
  }

  private opened() {
    const { board, keeper } = this.tab
    this.opening = false
    this.start = board.getState().runStart
    if (keeper.current.work.listed) this.drawings.add(this.start)
  }

  private edited(cause: string) {
    if (this.opening) return
    const { runStart } = this.tab.board.getState()
    if (BY_HAND.includes(cause)) this.drawings.add(this.start).add(runStart)
    if (takesFrom(this.start, runStart)) this.owe()
    this.start = runStart
  }
}

const ACTIONS: Record<string, (user: User, a: number, b: number) => Promise<unknown>> = {
  draw: ({ tab }, a, b) => tab.draw(a, b, 1 + (a % 5)),
  drawMore: ({ tab }, a, b) => tab.draw(b, a, 3),
  click: ({ tab }, a, b) => tab.board.place(a % 4, b % 4),
  erase: ({ tab }, a, b) =>
    tab.board.clear({ x: 0, y: b % 2 ? b : 0, width: 2 * a + 1, height: 9 }),
  run: (user, a) => user.tab.board.step(1 + a).then(() => user.owe()),
  reset: ({ tab }) => tab.board.reset(),
  clear: ({ tab }) => tab.board.clear(),
  rule: ({ tab }, a) => tab.board.setRule(['B3/S23', 'B36/S23', 'B2/S/3'][a % 3]),
  grid: ({ tab }, a, b) => tab.board.setGrid({ topology: 'torus', columns: 4 + a, rows: 4 + b }),
  cellSize: ({ tab }, a) => tab.board.setCellSize([5, 10, 40][a % 3]),
  open: ({ tab }, a) =>
    tab.board.open(a % 4 ? `${a}o!` : `${RULE_FILE}\nx = 2, y = 1, rule = Creep\nAB!`),
  reopen: (user, a, b) => user.reopen(a, b),
  undo: ({ tab }) => tab.board.undo(),
  undoTwice: ({ tab }) => tab.board.undo().then(tab.board.undo),
  redo: ({ tab }) => tab.board.redo(),
  name: (user, a) => user.name(`Name ${a}`),
  wait: ({ tab }) => tab.saved(),
  async reload(user) {
    const shown = await user.visit()
    if (shown.population === 0) return
    // The other tab may have added to a drawing that both showed, and so have dropped it as a step.
    expect(takesFrom(shown, user.tab.board.getState().runStart)).toBe(false)
  },
}

const small = fc.integer({ min: 0, max: 7 })
const step = fc.tuple(
  fc.constantFrom(0, 0, 1),
  fc.constantFrom(...Object.keys(ACTIONS)),
  small,
  small,
)

test('every drawing that was run or named, or lost cells or its rule, can be opened again', async () => {
  let checked = 0
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 40 }), async (steps) => {
      await emptyStorage()
      const owed = new Set<string>()
      const users: User[] = []
      try {
        for (const [who, action, a, b] of steps) {
          if (!users[who]) await (users[who] = new User(owed, users)).visit()
          await ACTIONS[action](users[who], a, b)
        }
      } finally {
        for (const user of users) await user?.tab.close()
      }
      for (const user of users) user?.owe()
      const found = (await openEverything()).flatMap(({ starts }) => starts.map(drawingOf))
      expect([...owed].filter((drawing) => !found.includes(drawing))).toEqual([])
      checked += owed.size
    }),
    { seed: Number(process.env.SEED ?? 1), numRuns: process.env.QUICK ? 8 : 40 },
  )
  expect(checked).toBeGreaterThan(20)
})
