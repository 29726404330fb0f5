import './panels.css';
import type { ReactNode } from 'react';
import { useT } from '../../../lib/texts.ts';
import type { Project } from '../project.ts';
import { type Branch, fits, totalOf, treeOf } from './panel-tree.ts';
import { Serials } from './Serials.tsx';
import { TreeRow } from './TreeRow.tsx';
import { type RemovePanels, useRemovePanels } from './use-remove-panels.ts';

interface Props {
  project: Project;
  branches: Branch[];
  remove?: RemovePanels;
}

function Branches({ project, branches, remove }: Props): ReactNode {
  const t = useT('projects');
  return branches.map((branch) => {
    const { selector, levels, groups, own } = branch;
    const { productID } = selector;
    const { model = '', watts } = groups[0] ?? {};
    const [name = model, ...above] = levels.map((level) => `${t(`kind.${level}`)} ${selector[level]}`).reverse();
    const selected = project.panelGroups.filter((group) => fits(group, selector));
    const withoutSerial = totalOf(own, 'withoutSerial');
    return (
      <TreeRow
        key={JSON.stringify(selector)}
        name={name}
        notes={levels.length === 0 && watts ? [`${watts} W`] : above}
        count={totalOf(groups, 'quantity')}
        taken={totalOf(groups, 'taken') > 0}
        startsOpen={levels.length === 0}
        onRemove={remove && (() => remove(selector, name, totalOf(selected, 'quantity')))}
      >
        <Branches project={project} branches={branch.branches} remove={remove} />
        {totalOf(own, 'quantity') > withoutSerial && <Serials projectID={project.id} branch={branch} remove={remove} />}
        {withoutSerial > 0 && (
          <TreeRow
            name={t('withoutSerial')}
            count={withoutSerial}
            onRemove={remove && (() => remove({ productID, withoutSerial: true }, model, withoutSerial))}
          />
        )}
      </TreeRow>
    );
  });
}

export function PanelTree({ project, editable }: { project: Project; editable: boolean }): ReactNode {
  const remove = useRemovePanels(project.id);
  if (project.panelCount === 0) return null;
  return (
    <ul className="panel-tree">
      <Branches project={project} branches={treeOf(project.panelGroups)} remove={editable ? remove : undefined} />
    </ul>
  );
}
