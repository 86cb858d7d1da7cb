FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
COPY scripts scripts
COPY src src
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
# With INAROW_IMAGE set, the bot refuses to keep SQLite outside a volume.
ENV NODE_ENV=production INAROW_IMAGE=1
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -m 700 -o node -g node data
USER node
# The games are in /app/data. It is not declared as a volume here, because some hosts, such as Railway, refuse that.
ENTRYPOINT ["node", "dist/main.js"]
CMD ["start"]
