import { actionGroups } from '../../ui/actions.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Keys } from '../../ui/keys.tsx';
import { setSingleKeys, singleKeysOn } from './keys.ts';
import './palette.css';

/** Every key that works on this screen. */
export function KeysDialog({ onClose }: { onClose: () => void }) {
  const groups = actionGroups()
    .map(({ title, actions }) => ({ title, actions: actions.filter(({ keys }) => keys) }))
    .filter(({ actions }) => actions.length > 0);
  return (
    <Dialog wide title="Keys" onClose={onClose}>
      <div className="key-groups">
        {groups.map(({ title, actions }) => (
          <section key={title}>
            <h3 className="section-title">{title}</h3>
            <dl>
              {actions.map(({ label, keys }) => (
                <div key={label} className="row">
                  <dt>{label}</dt>
                  <dd className="row push">
                    {keys?.map((key) => (
                      <Keys key={key} keys={key} />
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <footer>
        <label className="row">
          <input
            type="checkbox"
            defaultChecked={singleKeysOn()}
            onChange={({ target }) => setSingleKeys(target.checked)}
          />
          Use single letters and signs as keys
        </label>
        <Button className="push" onClick={onClose}>
          Close
        </Button>
      </footer>
    </Dialog>
  );
}
