import { hydrateRoot } from 'react-dom/client'
import { App } from './App'

const root = document.getElementById('root') as HTMLElement
const complaints: string[] = []
const complain = (problem: unknown): void => void complaints.push(String(problem))
console.error = complain
addEventListener('error', ({ message }) => complain(message))
addEventListener('unhandledrejection', ({ reason }) => complain(reason))
Object.assign(window, { complaints, servedCanvas: root.querySelector('canvas') })

hydrateRoot(root, <App />)
