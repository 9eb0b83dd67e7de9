import type { Threads } from './thread'
import SearchWorker from './webWorker?worker&inline'

export const threads: Threads = {
  cores: () => navigator.hardwareConcurrency,
  start(onReply, onDeath) {
    const worker = new SearchWorker({ name: 'lifeboard-search' })
    worker.onmessage = ({ data }) => onReply(data)
    worker.onerror = (event) => {
      event.preventDefault()
      // The event has no message if the worker never started.
      onDeath(event.message ?? 'The page’s Content-Security-Policy may lack worker-src blob:.')
    }
    return worker
  },
}
