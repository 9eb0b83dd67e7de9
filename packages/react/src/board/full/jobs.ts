// Work that needs only a copy of some cells, and so can be done in a worker of its own.
import type { CensusEntry, Identity } from '@engine/analysis'
import { formatPatternData, type PatternFormat, type ReadContext } from '@engine/formats'
import { finish, type CellTree, type PatternData, type SoupOptions } from '@engine/pattern'
import { familiesFor } from '@engine/rules'
import type { Rect } from '@engine/topology'
import type { Call } from '../../runner/connection'
import type { Monitor } from '../../runner/slices'
import { anchoredFor } from '../../script/anchor'
import { LIGHT_TEXT_LENGTH } from '../core/document/source'
import type { TaskName } from '../core/store/state'
import type { Full } from './full'

/** Does one job in a worker. With a task, it shows progress and can be cancelled. */
export function inWorker<Result>(
  { tasks, load }: Full,
  task: TaskName | undefined,
  job: (call: Call) => Promise<Result>,
): Promise<Result> {
  function work(monitor?: Monitor): Promise<Result> {
    const connecting = load.runner('job', { onProgress: monitor?.report })
    // Closing the connection is what ends work that was cancelled.
    const close = (): void => void connecting.then((runner) => runner.close()).catch(() => {})
    return new Promise<Result>((resolve, reject) => {
      if (monitor) monitor.signal.onabort = () => reject(monitor.signal.reason)
      connecting.then(({ call }) => job(call)).then(resolve, reject)
    }).finally(close)
  }
  return task ? tasks.monitor(task, work) : work()
}

export function readInWorker(
  full: Full,
  source: string | Blob | Uint8Array,
  context: ReadContext,
): Promise<PatternData> {
  // The worker has its own families.
  return inWorker(full, 'load', (call) => call('read', source, { ...context, families: undefined }))
}

export const soupInWorker = (
  full: Full,
  region: Rect,
  options: SoupOptions,
  task: TaskName,
): Promise<CellTree> => inWorker(full, task, (call) => call('soup', region, options))

export const identify = (full: Full, cells: PatternData): Promise<Identity> =>
  inWorker(full, 'identify', (call) => call('identify', cells))

export const census = (full: Full, cells: PatternData): Promise<CensusEntry[]> =>
  inWorker(full, 'census', (call) => call('census', cells))

export async function write(
  full: Full,
  given: PatternData,
  format?: PatternFormat,
  task?: TaskName,
): Promise<string> {
  const cells = anchoredFor(given, format)
  if (cells.tree.population > LIGHT_TEXT_LENGTH)
    return inWorker(full, task, (call) => call('format', cells, format))
  return finish(formatPatternData(cells, format, await familiesFor(cells)))
}

export const cancelTask = ({ tasks }: Full): void => tasks.cancelShown()

export const endTasks = ({ tasks }: Full): void => tasks.end()
