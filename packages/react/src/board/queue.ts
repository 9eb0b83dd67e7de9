/** Gives tasks their turns, in order, so that only one touches the cells at a time. */
export class Queue {
  private tail: Promise<unknown> = Promise.resolve()
  private waiting = 0
  private aimed = 0
  private interruptions = 0
  private interruptionsAtCall = 0

  /** `onEmpty` has a turn of its own each time that the queue runs dry. */
  constructor(private readonly onEmpty: () => Promise<void>) {}

  /** Whether a task that reads or moves the selection or the brush has yet to finish. */
  get aiming(): boolean {
    return this.aimed > 0
  }

  /** Whether the task under way has been interrupted since it was added. */
  get interrupted(): boolean {
    return this.interruptions !== this.interruptionsAtCall
  }

  add<T>(task: () => Promise<T>): Promise<T> {
    const { interruptions } = this
    const result = this.tail.then(() => {
      this.interruptionsAtCall = interruptions
      return task()
    })
    const finish = (): unknown => --this.waiting === 0 && this.onEmpty()
    this.waiting++
    this.tail = result.then(finish, finish)
    return result
  }

  addAimed<T>(task: () => Promise<T>): Promise<T> {
    this.aimed++
    return this.add(() => task().finally(() => this.aimed--))
  }

  /** Asks every task so far to cut any long jump short. */
  interrupt(): void {
    this.interruptions++
  }
}
