import { useEffect, useRef, type ReactElement } from 'react'
import type uPlot from 'uplot'
import { spell } from '../words'
import { createPlot } from './plot'
import type { Samples } from './sampler'
import { useSamples } from './useSamples'

export default function PopulationChart(): ReactElement {
  const holder = useRef<HTMLDivElement>(null)
  const plot = useRef<uPlot>(null)
  const reply = useSamples()
  const samples = reply && 'generations' in reply ? reply : undefined
  useEffect(() => {
    plot.current = createPlot(holder.current as HTMLDivElement)
    return () => plot.current?.destroy()
  }, [])
  useEffect(
    () => plot.current?.setData([samples?.generations ?? [], samples?.populations ?? []]),
    [samples],
  )

  return (
    <>
      <div ref={holder} role="img" aria-label={samples ? nameOf(samples) : 'Chart'} />
      <p className="hint">
        {reply && 'problem' in reply
          ? `The chart could not be made. ${reply.problem}`
          : samples?.done
            ? captionOf(samples)
            : 'Counting…'}
      </p>
    </>
  )
}

function nameOf({ generations, populations }: Samples): string {
  const range = `${spell(generations[0])} to ${spell(generations[generations.length - 1])}`
  return `Chart of generations ${range}, peaking at ${spell(Math.max(...populations))} cells`
}

function captionOf({ generations, populations, stride }: Samples): string {
  const peak = Math.max(...populations)
  const where = `${spell(peak)}, at generation ${spell(generations[populations.indexOf(peak)])}.`
  return stride === 1
    ? `The peak is ${where}`
    : `Sampled every ${spell(stride)} generations. The highest sample is ${where}`
}
