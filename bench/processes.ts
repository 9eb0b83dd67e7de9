import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { promisify } from 'node:util'

export const run = promisify(execFile)

/** The most memory that a running process has held, in MiB. Off Linux it is NaN. */
export function peakMemory(pid: number | undefined): number {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024
  } catch {
    return NaN
  }
}

/** Runs a command, and watches its memory until it ends. */
export async function watch(
  command: string,
  args: string[],
): Promise<{ output: string; peak: number }> {
  const running = run(command, args)
  let peak = NaN
  const timer = setInterval(() => (peak = peakMemory(running.child.pid) || peak), 1)
  const { stdout } = await running.finally(() => clearInterval(timer))
  return { output: stdout, peak }
}

/** The user and system time that a command takes, in ms. Node cannot tell, but bash can. */
export async function cpuTime(command: string, args: string[]): Promise<number> {
  const script = 'LC_ALL=C; TIMEFORMAT="%3U %3S"; time "$@" >/dev/null 2>&1'
  const { stderr } = await run('bash', ['-c', script, 'bash', command, ...args])
  const [user, system] = stderr.trim().split(' ').slice(-2).map(Number)
  return 1000 * (user + system)
}
