import { createUniverse } from 'lifeboard/engine'

/** Opens a pattern in one of the two programs. `alive` leaves out dying cells, as LifeViewer does. */
export type Open = (text: string) => { step(generations: number): void; alive(): number }

const open: Open = (pattern) => {
  const universe = createUniverse({ pattern })
  return {
    step: (generations) => universe.step(generations),
    alive() {
      let count = 0
      for (const [, , state] of universe.toPattern().cells()) if (state === 1) count++
      return count
    },
  }
}

Object.assign(window, { openInLifeboard: open })
