import { Telescope } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../shell/Button'
import { setUi, useUi } from '../ui'

async function enterHunt(): Promise<void> {
  const { HuntPage, showLastHunt } = await import('./page')
  await showLastHunt()
  setUi({ HuntPage })
}

/** The part of the Analyse panel that leads to the hunt. */
export function HuntOffer(): ReactElement {
  const hunting = useUi((ui) => ui.hunting)
  return (
    <>
      <h3>What can chance make?</h3>
      <Button className="hunt-offer" data-hunting={hunting} action={enterHunt}>
        <Telescope /> Hunt in random soups
      </Button>
    </>
  )
}
