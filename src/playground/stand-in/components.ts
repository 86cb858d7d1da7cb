import {
  type APIMessageComponent,
  type APISelectMenuComponent,
  type APIUnfurledMediaItem,
  ButtonStyle,
  ComponentType as Type,
} from 'discord.js';
import { countProblems, duplicateProblems, lengthProblems } from './errors.js';

type Component = APIMessageComponent;

const SELECTS = [Type.StringSelect, Type.RoleSelect, Type.ChannelSelect];
const BLOCKS = [Type.ActionRow, Type.Section, Type.TextDisplay, Type.MediaGallery, Type.File, Type.Separator];
const ONE_EMOJI = /^(\p{Extended_Pictographic}|\p{Regional_Indicator}|[\d#*]\ufe0f?\u20e3)/u;

/** Every node of the tree, in reading order. */
export function flattenComponents(components: readonly Component[]): Component[] {
  const nodes: Component[] = [];
  const visit = (node: Component): void => {
    nodes.push(node);
    if ('components' in node) node.components.forEach(visit);
    if ('accessory' in node) visit(node.accessory);
  };
  components.forEach(visit);
  return nodes;
}

export function textsOf(nodes: Component[]): string[] {
  return nodes.flatMap((node) => (node.type === Type.TextDisplay ? [node.content] : []));
}

export function mediaOf(node: Component): APIUnfurledMediaItem[] {
  if (node.type === Type.MediaGallery) return node.items.map((item) => item.media);
  if (node.type === Type.Thumbnail) return [node.media];
  return node.type === Type.File ? [node.file] : [];
}

/** Why Discord would refuse these components. */
export function componentProblems(components: Component[], isV2: boolean): string[] {
  const nodes = flattenComponents(components);
  const customIds = nodes.flatMap((node) => ('custom_id' in node ? [node.custom_id] : []));
  const ids = nodes.flatMap((node) => (node.id ? [node.id] : []));
  return [
    ...(isV2 ? countProblems('components', nodes.length, 0, 40) : countProblems('rows', components.length, 0, 5)),
    ...(isV2
      ? placementProblems('a message', components, [...BLOCKS, Type.Container])
      : placementProblems('a message without the V2 flag', components, [Type.ActionRow])),
    ...lengthProblems('the text of all components', textsOf(nodes).join(''), 0, 4000),
    ...duplicateProblems('custom_id', customIds),
    ...duplicateProblems('component id', ids),
    ...nodes.flatMap(nodeProblems),
  ];
}

function placementProblems(parent: string, children: Component[], allowed: Type[]): string[] {
  return children
    .filter((child) => !allowed.includes(child.type))
    .map((child) => `${parent} cannot hold a component of type ${child.type}`);
}

function emojiProblems(emoji: { id?: string; name?: string } | undefined): string[] {
  return !emoji || emoji.id || ONE_EMOJI.test(emoji.name ?? '') ? [] : [`"${emoji.name}" is not an emoji`];
}

function nodeProblems(node: Component): string[] {
  switch (node.type) {
    case Type.ActionRow:
      return [
        ...countProblems('the components of a row', node.components.length, 1, 5),
        ...(node.components.length === 1
          ? placementProblems('a row', node.components, [Type.Button, ...SELECTS])
          : placementProblems('a row of several components', node.components, [Type.Button])),
      ];
    case Type.Container:
      return [
        ...countProblems('the components of a container', node.components.length, 1, 40),
        ...placementProblems('a container', node.components, BLOCKS),
      ];
    case Type.Section:
      return [
        ...countProblems('the texts of a section', node.components.length, 1, 3),
        ...placementProblems('a section', node.components, [Type.TextDisplay]),
        ...(node.accessory
          ? placementProblems("a section's accessory", [node.accessory], [Type.Button, Type.Thumbnail])
          : ['a section needs an accessory']),
      ];
    case Type.TextDisplay:
      return lengthProblems('a text display', node.content, 1, 4000);
    case Type.MediaGallery:
      return [
        ...countProblems('the items of a gallery', node.items.length, 1, 10),
        ...node.items.flatMap((item) => lengthProblems('alt text', item.description, 0, 1024)),
      ];
    case Type.File:
      return node.file.url.startsWith('attachment://') ? [] : ['a file component needs an attachment:// URL'];
    case Type.Button:
      if (node.style === ButtonStyle.Premium) return [];
      return [
        ...lengthProblems('a button label', node.label, node.emoji && node.label !== '' ? 0 : 1, 80),
        ...emojiProblems(node.emoji),
        ...(node.style === ButtonStyle.Link
          ? lengthProblems('a button URL', node.url, 1, 512)
          : lengthProblems('custom_id', node.custom_id, 1, 100)),
      ];
    case Type.StringSelect:
    case Type.RoleSelect:
    case Type.ChannelSelect:
      return selectProblems(node);
    default:
      return [];
  }
}

function selectProblems(select: APISelectMenuComponent): string[] {
  const { min_values: min = 1, max_values: max = 1 } = select;
  const problems = [
    ...lengthProblems('custom_id', select.custom_id, 1, 100),
    ...lengthProblems('a placeholder', select.placeholder, 0, 150),
    ...countProblems('min_values', min, 0, max),
  ];
  if (select.type !== Type.StringSelect) {
    return [
      ...problems,
      ...countProblems('max_values', max, 1, 25),
      ...countProblems('default values', select.default_values?.length ?? 0, 0, max),
    ];
  }
  const values = select.options.map((option) => option.value);
  return [
    ...problems,
    ...countProblems('the options of a select', values.length, 1, 25),
    ...countProblems('max_values', max, 1, values.length),
    ...countProblems('default options', select.options.filter((option) => option.default).length, 0, max),
    ...duplicateProblems('option value', values),
    ...select.options.flatMap((option) => [
      ...lengthProblems('an option label', option.label, 1, 100),
      ...lengthProblems('an option value', option.value, 1, 100),
      ...lengthProblems('an option description', option.description, 0, 100),
      ...emojiProblems(option.emoji),
    ]),
  ];
}
