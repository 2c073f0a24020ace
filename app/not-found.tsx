import { ButtonLink } from './ui/button';
import { Notice } from './ui/notice';

export default function NotFound() {
  return (
    <Notice title="There is no such page" className="m-auto">
      <p>The address may be mistyped.</p>
      <ButtonLink href="/" look="primary" className="mt-4">
        Go to the start
      </ButtonLink>
    </Notice>
  );
}
