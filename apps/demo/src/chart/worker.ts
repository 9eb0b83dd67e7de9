import { createUniverse } from 'lifeboard/life'
import { withEngine } from '../engine/withEngine'
import { Sampler, type Samples } from './sampler'

/** The first order brings the run's start. */
export type Order = { runStart?: string; end: number }
export type Reply = (Samples & { done: boolean }) | { problem: string }

const SLICE_MS = 100

let sampler: Sampler

const samplerOf = (pattern: string): Promise<Sampler> =>
  withEngine(
    { createUniverse },
    (engine) => new Sampler(engine.createUniverse({ pattern, marks: true })),
  )

/** Each order gets one slice of work and one reply, so orders never pile up. */
onmessage = async ({ data: { runStart, end } }: MessageEvent<Order>) => {
  try {
    if (runStart) sampler = await samplerOf(runStart)
    const done = sampler.advance(end, performance.now() + SLICE_MS)
    postMessage({ ...sampler.samples, done } satisfies Reply)
  } catch (error) {
    postMessage({ problem: (error as Error).message } satisfies Reply)
  }
}
