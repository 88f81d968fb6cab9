FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY scripts/build.js scripts/
COPY src src
COPY routes routes
RUN npm run build

FROM node:24-slim
ENV NODE_ENV=production HANOI_HOST=0.0.0.0 PORT=3000 HANOI_DATA_DIR=/data HANOI_URL_FILE=/dev/shm/hanoi-url
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force
COPY --from=build /app/dist dist
# OpenShift runs the image under a user id of its own, in group 0.
RUN install -d -o node -g 0 -m 770 /data
VOLUME /data
USER node
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s \
  CMD ["node", "--eval", "fetch(`${fs.readFileSync(process.env.HANOI_URL_FILE)}/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
# Node itself is process 1, so that SIGTERM reaches it.
ENTRYPOINT ["node", "dist/src/cli/main.js"]
CMD ["serve"]
