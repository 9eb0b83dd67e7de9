'use client'
import { searchSoups, type Haul } from 'lifeboard/search'
import { useEffect, useState, type ReactNode } from 'react'

export default function Page(): ReactNode {
  const [haul, setHaul] = useState<Haul>()
  useEffect(() => void searchSoups({ seed: 'lifeboard', count: 200 }).then(setHaul), [])
  if (!haul) return null
  const [{ count, apgcode }] = haul.objects
  return <p>{`${haul.soups} soups left ${count} of ${apgcode}`}</p>
}
