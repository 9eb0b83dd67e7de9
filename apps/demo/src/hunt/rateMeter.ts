/** Enough to even out a slow soup, and few enough that a computer's sleep is soon forgotten. */
const READINGS = 20

/** Takes a growing count, which is 0 now, and gives how fast it has lately grown each second. */
export function rateMeter(): (count: number) => number {
  let readings = [{ count: 0, time: performance.now() }]
  return (count) => {
    const time = performance.now()
    readings = [...readings.slice(-READINGS), { count, time }]
    return (1000 * (count - readings[0].count)) / (time - readings[0].time)
  }
}
