import { createUniverse } from 'lifeboard/engine'
import { Sampler, type Samples } from './sampler'

/** The first order brings the run's start. */
export type Order = { runStart?: string; end: number }
export type Reply = (Samples & { done: boolean }) | { problem: string }

const SLICE_MS = 100

let sampler: Sampler

/** Each order gets one slice of work and one reply, so orders never pile up. */
onmessage = ({ data: { runStart, end } }: MessageEvent<Order>) => {
  try {
    if (runStart) sampler = new Sampler(createUniverse({ pattern: runStart }))
    const done = sampler.advance(end, performance.now() + SLICE_MS)
    postMessage({ ...sampler.samples, done } satisfies Reply)
  } catch (error) {
    postMessage({ problem: (error as Error).message } satisfies Reply)
  }
}
