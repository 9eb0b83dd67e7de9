import type { LifeError } from '@engine/errors'
import type { PatternData } from '@engine/pattern/pattern'
import type { PatternSource } from '../board/board'
import type { Core } from '../board/core'
import { connectFull, type Connection } from '../runner/connection'
import { connectLight } from '../runner/inThread'
import { editingCommands } from './editing'
import { loadingCommands } from './loading'
import { readingCommands } from './reading'
import { reshapingCommands } from './reshaping'
import { RunLoop } from './runLoop'
import { selectionCommands } from './selection'
import { makeSoup, readSource } from './sources'
import { steppingCommands } from './stepping'

/** The work behind a board's promises. Each task assumes that it has its turn in the queue. */
export type Tasks = ReturnType<typeof tasksOf>

const tasksOf = (core: Core) => ({
  ...steppingCommands(core),
  ...loadingCommands(core),
  ...readingCommands(core),
  ...editingCommands(core),
  ...selectionCommands(core),
  ...reshapingCommands(core),
  loop: new RunLoop(core),
  makeSoup,
  readSource: (source: PatternSource): Promise<PatternData> => readSource(core, source),
  connect: async (heavy: boolean, onDeath: (error: LifeError) => void): Promise<Connection> =>
    heavy ? connectFull({ onDeath }) : connectLight(),
})

export const createTasks = (core: Core): Tasks => tasksOf(core)
