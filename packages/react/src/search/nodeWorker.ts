import { parentPort } from 'node:worker_threads'
import { serve } from './serve'

const search = serve((reply) => parentPort?.postMessage(reply))
parentPort?.on('message', search)
