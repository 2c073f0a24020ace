/** How far the lesson has got. */
export function StepsDone({ done, of }: { done: number; of: number }) {
  return (
    <div
      role="progressbar"
      aria-label="Steps done"
      aria-valuenow={done}
      aria-valuemax={of}
      className="mx-auto flex w-40 gap-1.5 short:hidden"
    >
      {Array.from({ length: of }, (_, i) => (
        <span key={i} className={`h-2 flex-1 rounded-full ${i < done ? 'bg-accent' : 'bg-line'}`} />
      ))}
    </div>
  );
}
