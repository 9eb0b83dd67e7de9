import { Notices, Progress, useBoard } from 'lifeboard'
import { Check, TriangleAlert, X } from 'lucide-react'
import { useEffect, type ReactElement, type ReactNode } from 'react'
import { useIntake } from '../services'
import { setUi, useUi, type Message } from '../ui'
import { Button } from './Button'

const CONFIRMATION_MS = 5000
const dismiss = (): void => setUi({ message: null })

/** Everything that the page has to say, at the top of the board, or at the foot of a panel that covers it. */
export function Messages(): ReactElement {
  const message = useUi((ui) => ui.message)
  return (
    <div className="messages">
      <Notices className="card" />
      <div role="status">{message && <OwnMessage message={message} />}</div>
      <Progress className="card" />
      <JobProgress />
    </div>
  )
}

function OwnMessage({ message }: { message: Message }): ReactElement {
  const [board, intake] = [useBoard(), useIntake()]
  const { kind, text, toCopy, takesPaste } = message
  useEffect(() => {
    if (message.kind !== 'done') return
    const timer = setTimeout(dismiss, CONFIRMATION_MS)
    return () => clearTimeout(timer)
  }, [message])
  return (
    <div className="message card" data-kind={kind}>
      {kind === 'done' ? <Check /> : <TriangleAlert />}
      <div>
        {text}
        {toCopy && (
          <textarea
            aria-label="Text to copy"
            readOnly
            autoFocus
            value={toCopy}
            onFocus={({ target }) => target.select()}
          />
        )}
        {takesPaste && (
          <textarea
            aria-label="Pattern to paste"
            autoFocus
            value=""
            onChange={({ target }) =>
              intake.take('paste', [target.value]).then(dismiss, board.report)
            }
          />
        )}
      </div>
      <Button className="quiet" aria-label="Close the message" action={dismiss}>
        <X />
      </Button>
    </div>
  )
}

function JobProgress(): ReactNode {
  const job = useUi((ui) => ui.job)
  if (!job) return null
  return (
    <div className="life-progress card">
      <label>
        {job.label} <progress value={job.fraction || undefined} />
      </label>
      <Button action={job.cancel}>Cancel</Button>
    </div>
  )
}
