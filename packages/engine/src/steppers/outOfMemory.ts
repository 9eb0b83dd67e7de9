import { LifeError } from '../errors'
import { MIB, spell } from '../limits'

export function outOfMemory(subject: string, limit: number): LifeError {
  const amount = limit % MIB ? `${spell(limit)} bytes` : `${spell(limit / MIB)} MiB`
  return new LifeError('out-of-memory', `${subject} needs more than the memory limit of ${amount}.`)
}
